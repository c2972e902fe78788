#include <stdio.h>
#include <string.h>
#include <stdlib.h>
#include <time.h>

int main() {
    char words[8][6]={"crane","plant","house","brick","storm","lemon","tiger","cloud"};
    char buf[100], res[6];
    int tries=0, green=0, i, j, w;
    srand(time(NULL));
    w=rand()%8;
    while(tries<5 && green!=5){
        printf("word: ");
        if(fgets(buf,100,stdin)==NULL) break;
        buf[strcspn(buf,"\n")]=0;
        printf("len=%d\n",(int)strlen(buf));
        if(strlen(buf)!=5){
            printf("error wrong length\n");
        }
        else{
        tries++;
        green=0;
        strcpy(res,"-----");
        for(i=0;i<5;i++){
            for(j=0;j<5;j++){
                if(buf[i]==words[w][j]) res[i]='Y';
            }
            if(buf[i]==words[w][i]){ res[i]='G'; green++; }
        }
        printf("%s\n",res);
        }
    }
    if(green==5) printf("you won after %d guess(es)\n",tries);
    else printf("you lost. answer: %s\n",words[w]);
    return 0;
}
