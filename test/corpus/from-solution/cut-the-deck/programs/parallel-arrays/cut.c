#include <stdio.h>
#include <stdlib.h>
#include <time.h>
char *R[]={"ACE","2","3","4","5","6","7","8","9","10","JACK","QUEEN","KING"};
char *S[]={"SPADES","HEARTS","CLUBS","DIAMONDS"};
char *C[]={"black","red","black","red"};
int main(void){
  int a,b;
  srand(time(0));
  printf("Pick a card, any card!\n\n");
  a=rand()%4; b=rand()%13;
  printf("Is your card the %s %s of %s ??\n",C[a],R[b],S[a]);
  printf("Thanks for playing\n");
}
