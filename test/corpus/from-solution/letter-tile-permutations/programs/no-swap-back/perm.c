#include <stdio.h>
#include <string.h>
int total;
void perm(char s[],int k,int n){
    int i,j; char t;
    if(k==n-1){ puts(s); total++; return; }
    for(i=k;i<n;i++){
        for(j=k;j<i;j++) if(s[j]==s[i]) break;
        if(j<i) continue;
        t=s[k]; s[k]=s[i]; s[i]=t;
        perm(s,k+1,n);
    }
}
int main(){
    char s[32];
    printf("Enter word: ");
    scanf("%s",s);
    if(strlen(s)>4) printf("The word is too long\n");
    else{ perm(s,0,strlen(s)); printf("Total: %d\n",total); }
}
