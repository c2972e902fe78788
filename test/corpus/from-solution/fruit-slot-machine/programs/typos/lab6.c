#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int spin(){
    int n=rand()%6+1;
    if(n==1) printf("[Cherry]");
    if(n==2) printf("[Orange]");
    if(n==3) printf("[Plum]");
    if(n==4) printf("[Bell]");
    if(n==5) printf("[Melon]");
    if(n==6) printf("[Bar]");
    return n;
}
int main(){
    int money=50,bet,a,b,c,tb=0,tw=0;
    char yn;
    srand(time(0));
    printf("wellcome to the slot machene\nyour balence is %d$\n",money);
    while(1){
        do{
            printf("how much do you wanna bet ");
            scanf("%d",&bet);
            if(bet<=0||bet>money) printf("thats not a vaild bet\n");
        }while(bet<=0||bet>money);
        money=money-bet;
        tb=tb+bet;
        printf("spining.....\n");
        a=spin();
        b=spin();
        c=spin();
        if(a==b&&b==c){
            printf("\nwow you won %d$\n",bet*10);
            money=money+bet*10;
            tw=tw+bet*10;
        }
        else if(a==b||b==c||c==a){
            printf("\nyou won %d$\n",bet*2);
            money=money+bet*2;
            tw=tw+bet*2;
        }
        else printf("\nyou didnt win nothing\n");
        printf("your balence is %d$\n",money);
        if(money==0){
            printf("your out of money\n");
            break;
        }
        printf("do you wanna go agian y or n ");
        scanf(" %c",&yn);
        if(yn=='n') break;
    }
    printf("in total you betted %d$ and won %d$\n",tb,tw);
    return 0;
}
