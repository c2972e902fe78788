#include <stdio.h>
#include <string.h>
#include <stdlib.h>
#include <time.h>
int main(){
    char *n[3]={"rock","paper","scissors"};
    char buf[30];
    int p=-1,c,i;
    srand(time(NULL));
    printf("Type your move: ");
    scanf("%29s",buf);
    for(i=0;i<3;i++) if(strcmp(buf,n[i])==0) p=i;
    if(p==-1){ printf("Wrong input!!\n"); return 0; }
    c=rand()%3;
    printf("you: %s  vs  computer: %s  => ",n[p],n[c]);
    if(p==c) printf("tie\n");
    else if((c+1)%3==p) printf("you win\n");
    else printf("you lose\n");
    return 0;
}
