#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <ctype.h>
int deck[52];
void name(int c){
    char *s[]={"Clubs","Diamonds","Hearts","Spades"};
    switch(c%13){
        case 0: printf("Ace"); break;
        case 10: printf("Jack"); break;
        case 11: printf("Queen"); break;
        case 12: printf("King"); break;
        default: printf("%d",c%13+1);
    }
    printf(" of %s\n",s[c/13]);
}
int main(){
    int i,r,n=0,safe=0; char buf[20];
    srand(time(0));
    for(i=0;i<52;i++) deck[i]=i;
    for(i=0;i<200;i++){ int a=rand()%52,b=rand()%52,t=deck[a]; deck[a]=deck[b]; deck[b]=t; }
    printf("Welcome to my card game!\n");
    for(r=1;r<=3;r++){
        int first=n,pot=0;
        printf("\nRound %d begins.\n",r);
        while(1){
            int dup=0,c=deck[n];
            printf("Next card is: "); name(c);
            for(i=first;i<n;i++) if(deck[i]%13==c%13) dup=1;
            n++;
            if(dup){ printf("Sorry, you already had that rank.\n"); break; }
            pot+=c%13<10?c%13+1:10;
            printf("Pot: %d | Safe: %d\nWhat now (d=draw, b=bank)? ",pot,safe);
            scanf("%19s",buf);
            if(tolower(buf[0])=='b'){ safe+=pot; break; }
        }
        printf("End of round %d, your total is %d.\n",r,safe);
    }
    printf(safe>=40?"You beat the house!\n":"The house wins.\n");
    return 0;
}
