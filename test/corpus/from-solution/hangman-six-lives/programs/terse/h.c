#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
#include <time.h>
int main(){
    char *w[]={"apple","letter","street","pasta","teapot","parrot"};
    char m[10]="",c;
    int seen[256]={0},l=6;
    srand(time(NULL));
    char *s=w[rand()%6];
    memset(m,'_',strlen(s));
    while(l&&strcmp(m,s)){
        printf("%s  lives: %d\nletter: ",m,l);
        if(scanf(" %c",&c)!=1) return 1;
        c=tolower(c);
        if(seen[(unsigned char)c]++) puts("already used");
        else if(strchr(s,c)){
            puts("correct");
            for(int i=0;s[i];i++) if(s[i]==c) m[i]=c;
        }
        else{ puts("wrong"); l--; }
    }
    printf("%s - %s\n",l?"WIN":"LOSE",s);
    return 0;
}
