#include<stdio.h>
#include<stdlib.h>
#include<time.h>
void printcard(int c){
 int r=c%13+1;
 if(r==1)printf("ace");
 else if(r==11)printf("jack");
 else if(r==12)printf("queen");
 else if(r==13)printf("king");
 else printf("%d",r);
 if(c<13)printf(" of clubs\n");
 else if(c<26)printf(" of dimonds\n");
 else if(c<39)printf(" of hearts\n");
 else printf(" of spades\n");
}
int add(int h[],int n){
 int i,s=0,a=0;
 for(i=0;i<n;i++){
  int r=h[i]%13+1;
  if(r==1){s+=11;a++;}
  else if(r>10)s+=10;
  else s+=r;
 }
 while(s>21&&a>0){s-=10;a--;}
 return s;
}
int main(){
 int deck[52],me[22],dl[22],n,m,i,k,w=0,l=0,t=0;
 char ans[20];
 srand(time(NULL));
 for(i=0;i<52;i++)deck[i]=i;
 printf("welcome to my black jack progam\n");
 do{
  for(i=0;i<52;i++){int j=i+rand()%(52-i),x=deck[i];deck[i]=deck[j];deck[j]=x;}
  me[0]=deck[0];me[1]=deck[1];dl[0]=deck[2];dl[1]=deck[3];
  n=2;m=2;k=4;
  printf("your frist card is ");printcard(me[0]);
  printf("your second card is ");printcard(me[1]);
  printf("you have %d\n",add(me,n));
  printf("the delaer is showing ");printcard(dl[0]);
  while(add(me,n)<21){
   printf("do you want to hit or stand h/s\n");
   scanf("%19s",ans);
   if(ans[0]!='h')break;
   me[n]=deck[k++];
   printf("you recieved ");printcard(me[n]);
   n++;
   printf("you have %d\n",add(me,n));
  }
  if(add(me,n)>21){printf("you busted so you loose\n");l++;}
  else{
   printf("the delaers other card is ");printcard(dl[1]);
   while(add(dl,m)<17){
    dl[m]=deck[k++];
    printf("the delaer recieved ");printcard(dl[m]);
    m++;
   }
   printf("the delaer has %d\n",add(dl,m));
   if(add(dl,m)>21||add(me,n)>add(dl,m)){printf("you win\n");w++;}
   else if(add(me,n)==add(dl,m)){printf("its a draw\n");t++;}
   else{printf("you loose\n");l++;}
  }
  printf("play agian y/n\n");
  scanf("%19s",ans);
 }while(ans[0]=='y');
 printf("you had %d wins %d loses and %d draws\n",w,l,t);
 return 0;
}
