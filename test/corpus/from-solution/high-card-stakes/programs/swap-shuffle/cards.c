#include <stdio.h>
#include <stdlib.h>
#include <time.h>
const char *face[13]={"2","3","4","5","6","7","8","9","10","Jack","Queen","King","Ace"};
const char *suit[4]={"Hearts","Diamonds","Clubs","Spades"};
void shuffle(int d[]){
    for(int i=51;i>0;i--){ int j=rand()%(i+1),t=d[i]; d[i]=d[j]; d[j]=t; }
}
int main(){
    int deck[52],cash=50,bet,n=0;
    srand(time(NULL));
    for(int i=0;i<52;i++) deck[i]=i;
    while(cash>0){
        printf("You have %d chips. Whats your bet? ",cash);
        scanf("%d",&bet);
        if(bet==0) break;
        if(bet<0||bet>cash){ printf("You can't bet that.\n"); continue; }
        shuffle(deck);
        n++;
        printf("-- Hand %d --\n",n);
        printf("YOU    : %s of %s\n",face[deck[0]%13],suit[deck[0]/13]);
        printf("DEALER : %s of %s\n",face[deck[1]%13],suit[deck[1]/13]);
        int a=deck[0]%13,b=deck[1]%13;
        if(a>b){ cash+=bet; printf("You win! +%d\n",bet); }
        else if(a<b){ cash-=bet; printf("Dealer wins! -%d\n",bet); }
        else printf("Tie.\n");
    }
    printf("Hands played: %d, chips left: %d\n",n,cash);
    return 0;
}
