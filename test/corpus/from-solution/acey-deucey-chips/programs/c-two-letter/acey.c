#include <stdio.h>
#include <stdlib.h>
#include <time.h>
char R[]="23456789TJQKA";
char S[]="CDHS";
int main()
{
 int d[52],i,a,b,c,t,p=0,chips=100,bet,rnd;
 char ch;
 srand(time(0));
 for(i=0;i<52;i++) d[i]=i;
 for(i=0;i<500;i++){ a=rand()%52; b=rand()%52; t=d[a]; d[a]=d[b]; d[b]=t; }
 for(rnd=1;rnd<=6;rnd++)
 {
  a=d[p++]; b=d[p++];
  printf("\ncard 1: %c%c\ncard 2: %c%c\n",R[a%13],S[a/13],R[b%13],S[b/13]);
  printf("bet? ");
  scanf("%d",&bet);
  while(bet<0||bet>chips){
   printf("bad bet\nbet? ");
   scanf("%d",&bet);
  }
  if(bet){
   c=d[p++];
   printf("card 3: %c%c\n",R[c%13],S[c/13]);
   a%=13;b%=13;c%=13;
   if(a>b){t=a;a=b;b=t;}
   if(c>a&&c<b){printf("win\n");chips+=bet;}
   else{printf("lose\n");chips-=bet;}
  }
  else printf("pass\n");
  printf("chips: %d\n",chips);
  if(chips==0||rnd==6) break;
  printf("again(y/n)? ");
  scanf(" %c",&ch);
  if(ch=='n') break;
 }
 printf("\nfinal chips: %d",chips);
 return 0;
}
