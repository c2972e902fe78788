#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
    int mine[14]={0},out[14]={0},i=1,n,m=0,prize=0;
    srand(time(NULL));
    while(i<=3){
        printf("Pick %d: ",i); scanf("%d",&n);
        if(n<1||n>12||mine[n]) printf("Invalid pick.\n");
        else { mine[n]=1; i++; }
    }
    for(i=0;i<5;i++){
        do n=rand()%12+1; while(out[n]);
        out[n]=1;
    }
    printf("Drawn:");
    for(i=1;i<=12;i++) if(out[i]){ printf(" %d",i); if(mine[i]) m++; }
    if(m==1) prize=2; else if(m==2) prize=10; else if(m==3) prize=75;
    printf("\nMatches: %d\nPrize: $%d\n",m,prize);
}
