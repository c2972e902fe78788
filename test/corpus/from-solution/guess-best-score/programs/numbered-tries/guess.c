#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
  int num,guess,tries,best=9999,games=0;
  char ch='y';
  srand(time(0));
  while(ch=='y'){
    num=rand()%30+1;
    tries=0;
    games++;
    printf("\n=== GAME %d ===\n",games);
    do{
      printf("Enter guess #%d : ",tries+1);
      scanf("%d",&guess);
      tries++;
      if(guess>num) printf("too high, try agian\n");
      if(guess<num) printf("too low, try agian\n");
    }while(guess!=num);
    if(tries<best) best=tries;
    printf("Congrats!! the number was %d. you guessed it in %d attempts\n",num,tries);
    printf("best = %d\n",best);
    printf("another game? y/n : ");
    scanf(" %c",&ch);
  }
  printf("games = %d\nbest = %d\n",games,best);
  return 0;
}
