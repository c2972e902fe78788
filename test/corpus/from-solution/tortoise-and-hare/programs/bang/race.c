#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
    int tort=1,hare=1,secs=0,i,r; char pick,win;
    srand(time(NULL));
    printf("Who do you think will win? t = tortise, h = hare\n");
    scanf(" %c",&pick);
    printf("BANG !!!!!\nAND THEY'RE OFF !!!!!\n");
    do{
        r=rand()%100;
        tort+= r<50?3 : r<80?1 : -2;
        r=rand()%100;
        hare+= r<30?6 : r<50?2 : r<80?0 : -3;
        if(tort<1) tort=1;
        if(hare<1) hare=1;
        if(tort>20) tort=20;
        if(hare>20) hare=20;
        for(i=1;i<=20;i++){
            if(i==tort&&i==hare) putchar('X');
            else if(i==tort) putchar('T');
            else if(i==hare) putchar('H');
            else putchar('.');
        }
        if(tort==hare) printf("  OUCH!!!");
        printf("\n"); secs++;
    }while(tort<20&&hare<20);
    if(tort==hare){ win='x'; printf("Its a tie\n"); }
    else if(tort==20){ win='t'; printf("TORTISE WINS!!! YAY!!!\n"); }
    else{ win='h'; printf("Hare wins. Yuch.\n"); }
    printf("Time elapsed = %d ticks\n",secs);
    if(pick==win) printf("You picked the winner\n"); else printf("You did not pick the winner\n");
}
