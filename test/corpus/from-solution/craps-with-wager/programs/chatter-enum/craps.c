/* Lab 6 craps with betting and chatter */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
enum Status {CONTINUE, WON, LOST};
int rollDice(void);
void chatter(void);

int main(void){
  int bankBalance=1000,wager,sum,myPoint=0;
  enum Status gameStatus;
  char c='y';
  srand(time(NULL));
  printf("*******************************\n*     LUCKY  DICE  CASINO     *\n*******************************\n");
  while(c=='y'||c=='Y'){
    printf("\nYou have $%d in the bank.\nHow much do you want to bet?\n",bankBalance);
    scanf("%d",&wager);
    while(wager<=0||wager>bankBalance){
      printf("You cant bet that! Please bet between 1 and %d\n",bankBalance);
      scanf("%d",&wager);
    }
    chatter();
    sum=rollDice();
    switch(sum){
      case 7: case 11: gameStatus=WON; break;
      case 2: case 3: case 12: gameStatus=LOST; break;
      default: gameStatus=CONTINUE; myPoint=sum;
        printf("Point is %d\n",myPoint);
    }
    while(gameStatus==CONTINUE){
      sum=rollDice();
      if(sum==myPoint) gameStatus=WON;
      else if(sum==7) gameStatus=LOST;
    }
    if(gameStatus==WON){
      bankBalance+=wager;
      printf("Player wins\n");
    }else{
      bankBalance-=wager;
      printf("Player loses\n");
    }
    printf("New bank balance: $%d\n",bankBalance);
    if(bankBalance==0){
      printf("Sorry. You busted!\n");
      return 0;
    }
    printf("Another game? y or n\n");
    scanf(" %c",&c);
  }
  printf("You leave the casino with $%d. Come back soon\n",bankBalance);
  return 0;
}
int rollDice(void){
  int die1=1+(rand()%6),die2=1+(rand()%6);
  printf("Player rolled %d and %d for a total of %d\n",die1,die2,die1+die2);
  return die1+die2;
}
void chatter(void){
  switch(rand()%3){
    case 0: printf("Feeling brave today, huh?\n"); break;
    case 1: printf("Blow on the dice first!\n"); break;
    default: printf("Stand back everybody...\n");
  }
}
