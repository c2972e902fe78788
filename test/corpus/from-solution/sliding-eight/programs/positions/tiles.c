#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int at[9]; // at[0] is the hole
int score(void){int s=0,t; for(t=1;t<9;t++) if(at[t]==t-1) s++; return s;}
void show(void){
    int p,t;
    printf("-------\n");
    for(p=0;p<9;p++){
        for(t=0;at[t]!=p;t++);
        printf("|%c",t?'0'+t:'_');
        if(p%3==2) printf("|\n");
    }
    printf("-------\n");
}
int main(void){
    int i,j,t,n=0;
    srand((unsigned)time(NULL));
    do{ for(i=0;i<9;i++){ j=rand()%(i+1); at[i]=at[j]; at[j]=i; } }while(score()==8);
    show();
    while(score()!=8){
        printf("Move which? "); scanf("%d",&t);
        if(t==0){printf("Quiting...\n");break;}
        if(abs(at[t]/3-at[0]/3)+abs(at[t]%3-at[0]%3)>1) printf("ERROR: tile is not beside the hole\n");
        else { j=at[t]; at[t]=at[0]; at[0]=j; n++; }
        show();
    }
    if(score()==8) printf("SOLVED\n");
    printf("Slides   : %d\nIn place : %d/8\n",n,score());
    return 0;
}
