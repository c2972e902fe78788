#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
    int total=0,best=0; char c;
    srand(time(NULL));
    do{
        int want=6,score=0,r,i;
        for(r=1;r<=3;r++){
            int seen[7]={0},sum=0;
            printf("Roll %d:",r);
            for(i=0;i<want-1;i++){ int d=rand()%6+1; seen[d]++; sum+=d; printf(" %d",d); }
            printf("\n");
            while(want>3 && seen[want]){ sum-=want; want--; }
            if(want==3){ score=sum; break; }
        }
        printf("Score: %d\n",score);
        total+=score;
        if(score>best) best=score;
        printf("Play again (y/n)? ");
        scanf(" %c",&c);
    }while(c=='y');
    printf("Total: %d\nBest: %d\n",total,best);
    return 0;
}
