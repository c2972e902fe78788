#include<stdio.h>
#include<string.h>
#include<stdlib.h>
#include<time.h>
void line(){ printf("+---+---+---+---+---+\n"); }
int main()
{
char w[6][6]={"crane","plant","shore","brick","mound","least"};
char g[50];
int i,t=0,r;
srand(time(0));
r=rand()%6;
printf("#####################\n#   GUESS  A  WORD  #\n#####################\n");
printf("* = exact   ? = misplaced   x = absent\n");
while(t<4)
{
 printf("ENTER WORD\n");
 scanf("%49s",g);
 if(strlen(g)!=5){printf("INVALID LENGHT\n");continue;}
 t++;
 line();
 for(i=0;i<5;i++)printf("| %c ",g[i]-32);
 printf("|\n");
 for(i=0;i<5;i++)
 {
  if(g[i]==w[r][i])printf("| * ");
  else if(strchr(w[r],g[i]))printf("| ? ");
  else printf("| x ");
 }
 printf("|\n");
 line();
 if(strcmp(g,w[r])==0){printf("YOU WIN IN %d TURNS",t);return 0;}
}
printf("YOU LOSE\nWORD WAS:%s",w[r]);
return 0;
}
