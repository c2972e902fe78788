#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(){
  srand(time(NULL));
  int die1 = (rand() % 6) + 1;
  int die2 = (rand() % 6) + 1;
  int total = die1 + die2, compTotal = 0;
  char yn = ' ';

  printf("Your dice: %d and %d\nYour total: %d\n", die1, die2, total);
  while(total < 13 && yn != 'n'){
    printf("Do you want another roll? ");
    scanf(" %c", &yn);
    if(yn == 'y'){
      die1 = (rand() % 6) + 1;
      total += die1;
      printf("Your die: %d\nYour total: %d\n", die1, total);
    }
    if(yn != 'y' && yn != 'n') printf("Error, y or n only\n");
  }
  if(total > 13){
    printf("Busted! The computer wins\n");
    return 0;
  }
  // computer goes until 10
  while(compTotal <= 10){
    die2 = (rand() % 6) + 1;
    compTotal += die2;
    printf("Computer die: %d\n", die2);
  }
  printf("Computer total: %d\n", compTotal);
  if(compTotal > 13) printf("Computer busted! You win\n");
  else if(total > compTotal) printf("You win\n");
  else if(total == compTotal) printf("Its a tie\n");
  else printf("The computer wins\n");
  return 0;
}
