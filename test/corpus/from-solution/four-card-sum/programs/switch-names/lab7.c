#include <stdio.h>
#include <stdlib.h>
#include <time.h>
void show(int c){
    char suits[4][9]={"Diamonds","Clubs","Hearts","Spades"};
    printf("You drew the ");
    switch(c%13){
        case 0: printf("Ace"); break;
        case 10: printf("Jack"); break;
        case 11: printf("Queen"); break;
        case 12: printf("King"); break;
        default: printf("%d",c%13+1);
    }
    printf(" of %s\n",suits[c/13]);
}
int main(){
    int games,good=0; char in[10];
    srand((unsigned)time(NULL));
    printf("Aces are 1, Jacks 11, Queens 12, Kings 13.\nHow many games would you like to play?\n");
    scanf("%d",&games);
    for(int g=0;g<games;g++){
        int taken[52]={0},count=0,total=0;
        printf("Type h for high or l for low\n"); scanf("%9s",in);
        while(count<4){
            int c=rand()%52;
            if(taken[c]) continue;
            taken[c]=1; count++; show(c); total=total+c%13+1;
        }
        printf("The sum of your cards is %d\n",total);
        if((total>28&&in[0]=='h')||(total<=28&&in[0]=='l')){ good++; printf("Thats right!!\n"); }
        else printf("Sorry thats wrong\n");
    }
    printf("You got %d right. Bye\n",good);
}
