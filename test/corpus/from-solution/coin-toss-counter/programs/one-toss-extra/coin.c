#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
    int opt,n,th=0,tt=0;
    srand(time(0));
    do{
        printf("1.Toss once 2.Toss several 3.Totals 4.Quit\nChoice: ");
        scanf("%d",&opt);
        if(opt==1){
            if(rand()%2){puts("Heads");th++;}
            else{puts("Tails");tt++;}
        }else if(opt==2){
            int h=0,t=0;
            printf("How many times? ");
            scanf("%d",&n);
            if(n<1){puts("Must be at least 1");continue;}
            for(int i=0;i<=n;i++){
                if(rand()%2){puts("Heads");h++;}
                else{puts("Tails");t++;}
            }
            printf("Batch: %d heads, %d tails\n",h,t);
            th+=h;tt+=t;
        }else if(opt==3||opt==4)
            printf("Total heads %d\nTotal tails %d\nTotal tosses %d\n",th,tt,th+tt);
        else puts("Invalid choice");
    }while(opt!=4);
    return 0;
}
