#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    srand(time(NULL));
    int v = rand()%13 + 2;
    int s = rand()%4 + 1;
    printf("Your card is the ");
    switch(v){
      case 11: printf("Jack"); break;
      case 12: printf("Queen"); break;
      case 13: printf("King"); break;
      case 14: printf("Ace"); break;
      default: printf("%d",v);
    }
    switch(s){
      case 1: printf(" of Hearts\nThe card is red\n"); break;
      case 2: printf(" of Clubs\nThe card is black\n"); break;
      case 3: printf(" of Diamonds\nThe card is red.\n"); break;
      case 4: printf(" of Spades\nthe card is black\n"); break;
    }
    return 0;
}
