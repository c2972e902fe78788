#include<stdio.h>
#include<stdlib.h>
#include<string.h>
#include<time.h>
int main()
{
 char m[50];
 int k;
 printf("Enter rock/paper/scissors :");
 scanf("%s",m);
 if(strcmp(m,"rock") && strcmp(m,"paper") && strcmp(m,"scissors"))
  printf("\nNot a valid choice");
 else {
  srand(time(0));
  k=rand()%3;
  if(k==0){ printf("\nComputer has SCISSORS\n");
   if(m[0]=='r') printf("You Win"); else if(m[0]=='p') printf("You Lose"); else printf("Game Draw"); }
  if(k==1){ printf("\nComputer has ROCK\n");
   if(m[0]=='p') printf("You Win"); else if(m[0]=='s') printf("You Lose"); else printf("Game Draw"); }
  if(k==2){ printf("\nComputer has PAPER\n");
   if(m[0]=='s') printf("You Win"); else if(m[0]=='r') printf("You Lose"); else printf("Game Draw"); }
 }
 printf("\nGame over\n");
 return 0;
}
