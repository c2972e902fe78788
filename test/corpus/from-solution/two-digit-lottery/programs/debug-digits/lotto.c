#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int main()
{
 int g,l,a,b,c,d,money=0,n;
 char ch;
 srand(time(NULL));
 for(n=1;;n++){
  printf("enter 2 digit number\n");
  scanf("%d",&g);
  while(g>99||g<10){printf("invalid , enter again\n");scanf("%d",&g);}
  l=rand()%90+10;
  a=g/10;b=g%10;c=l/10;d=l%10;
  printf("a=%d b=%d c=%d d=%d\n",a,b,c,d);
  printf("lottery no:%d\n",l);
  if(g==l){printf("you won 5000$\n");money+=5000;}
    else if(a==d&&b==c){printf("you won 1500$\n");money+=1500;}
    else if(a==c||a==d||b==c||b==d){printf("you won 200$\n");money+=200;}
  else printf("you won nothing\n");
  printf("again y/n\n");
  scanf(" %c",&ch);
  if(ch=='n')break;
 }
 printf("money won:%d$\nrounds:%d\n",money,n);
 return 0;
}
