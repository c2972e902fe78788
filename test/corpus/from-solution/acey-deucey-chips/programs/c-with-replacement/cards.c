#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int getcard(){
    int r = rand()%13+2;
    int s = rand()%4;
    if(r==14) printf("Ace");
    else if(r==13) printf("King");
    else if(r==12) printf("Queen");
    else if(r==11) printf("Jack");
    else printf("%d",r);
    if(s==0) printf(" of Hearts\n");
    if(s==1) printf(" of Spades\n");
    if(s==2) printf(" of Clubs\n");
    if(s==3) printf(" of Diamonds\n");
    return r;
}

int main(){
    int chips=100,bet,a,b,c,round=0;
    char yn='y';
    srand(time(NULL));
    while(yn=='y'){
        round++;
        printf("ROUND %d\n",round);
        a=getcard();
        b=getcard();
        do{
            printf("Your bet: ");
            scanf("%d",&bet);
            if(bet<0 || bet>chips) printf("Invalid, try again\n");
        }while(bet<0 || bet>chips);
        if(bet>0){
            printf("Third card is ");
            c=getcard();
            if((c>a&&c<b)||(c>b&&c<a)){ chips+=bet; printf("You win!\n"); }
            else { chips-=bet; printf("You lose!\n"); }
        }
        printf("You have %d chips\n",chips);
        if(chips==0 || round==6) break;
        printf("Another round? ");
        scanf(" %c",&yn);
    }
    printf("Final chips %d\n",chips);
    return 0;
}
