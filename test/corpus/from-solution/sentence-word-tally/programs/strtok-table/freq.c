#include <stdio.h>
#include <string.h>
#include <ctype.h>
int main(){
    char s[200],w[30][130];
    int f[30]={0},n=0,tot=0,i;
    printf("Enter a sentence: ");
    fgets(s,200,stdin);
    for(i=0;s[i];i++) s[i]=tolower(s[i]);
    char *t=strtok(s," .,!?\n");
    while(t!=NULL){
        for(i=0;i<n;i++) if(strcmp(w[i],t)==0) break;
        if(i==n){ strcpy(w[n],t); n++; }
        f[i]++; tot++;
        t=strtok(NULL," .,!?\n");
    }
    for(i=0;i<n;i++) printf("%-12s %2d\n",w[i],f[i]);
    printf("total words %d\n",tot);
    return 0;
}
