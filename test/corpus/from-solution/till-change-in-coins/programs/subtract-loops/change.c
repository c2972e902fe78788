#include<stdio.h>
int main()
{
 int c,d=0,q=0,di=0,n=0;
 printf("cents owed:");
 scanf("%d",&c);
 if(c<0){printf("error negative");return 0;}
 if(c==0){printf("no change owed");return 0;}
 while(c>=100){c-=100;d++;}
 while(c>=25){c-=25;q++;}
 while(c>=10){c-=10;di++;}
 while(c>=5){c-=5;n++;}
 if(d)printf("%d dollar%s ",d,d>1?"s":"");
 if(q)printf("%d quarter%s ",q,q>1?"s":"");
 if(di)printf("%d dime%s ",di,di>1?"s":"");
 if(n)printf("%d nickel%s ",n,n>1?"s":"");
 if(c)printf("%d penn%s ",c,c>1?"ies":"y");
 return 0;
}
