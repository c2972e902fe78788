#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int main()
{
  char *w[]={"crane","plant","house","brick","storm","lemon","tiger","cloud"};
  char g[50];
  char clue[]="-----";
  int i,n=0;
  srand(time(NULL));
  char *s=w[rand()%8];
  while(n<5)
  {
    printf("Guess a word : ");
    scanf("%s",g);
    if(strlen(g)<5)
    {
      printf("Word must have 5 letters\n");
      continue;
    }
    if(strcmp(g,s)==0)
    {
      printf("You win . Guesses used : %d\n",n);
      return 0;
    }
    for(i=0;i<5;i++)
    {
      if(g[i]==s[i]) clue[i]='G';
      else if(strchr(s,g[i])) clue[i]='Y';
    }
    printf("Clue : %s\n",clue);
    n++;
  }
  printf("You lose . The word is %s\n",s);
  return 0;
}
