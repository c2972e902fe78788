#include <stdio.h>
#include <string.h>
int main(){
    char s[50],r[100];
    int i,k=0,count=1;
    printf("Enter word: ");
    scanf("%s",s);
    for(i=0;s[i]!='\0';i++){
        if(s[i]==s[i+1])
            count++;
        else{
            r[k++]=s[i];
            r[k++]=count+'0';
            count=1;
        }
    }
    r[k]='\0';
    printf("Encoded word: %s\n",r);
    if(strlen(r)<strlen(s)) printf("encoding is shorter\n");
    else if(strlen(r)>strlen(s)) printf("encoding is longer\n");
    else printf("encoding is the same\n");
    return 0;
}
