#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int rnd(int lo,int hi){ return lo+rand()%(hi-lo+1); }
int main(void){
    int a=15,b=20,left=2,count=0,ch,d1,d2;
    srand((unsigned)time(0));
    puts("RULES\n jab = 1 die\n swing = 2 dice but a 1 misses\n bandage = +6 (max 15)\nGood luck!");
    for(;;){
        printf("\n(you %d) (giant %d) (bandages %d)\nEnter 1, 2 or 3:",a,b,left);
        scanf("%d",&ch);
        if(ch>3||ch<1) puts("Input error.");
        else if(ch==3&&left<=0) puts("Cannot heal anymore.");
        else{
            count++;
            if(ch==3){ left--; a=a+6>15?15:a+6; printf("Bandaged to %d.\n",a); }
            else if(ch==1){ d1=rnd(1,6); b-=d1; printf("Giant loses %d.\n",d1); }
            else{
                d1=rnd(1,6); d2=rnd(1,6);
                printf("[%d][%d]\n",d1,d2);
                if(d1==1||d2==1) puts("No damage."); else{ b-=d1+d2; printf("Giant loses %d.\n",d1+d2); }
            }
            if(b<=0){ printf("You won on turn %d with %d health to spare.\n",count,a); return 0; }
            d1=rnd(1,6);
            if(d1==1) puts("Giant fumbles."); else{ a-=d1; printf("You take %d.\n",d1); }
            if(a<=0){ printf("You lost on turn %d. The giant still had %d.\n",count,b); return 0; }
        }
    }
}
