#include<stdio.h>
int cnt,hi;
void go(int n)
{
 if(n>hi) hi=n;
 if(n==1){ printf("1.\n"); return; }
 printf("%d, ",n);
 cnt++;
 if(n%2==0) go(n/2);
 else go(3*n+1);
}
int main()
{
 int n; char ch[10];
 do{
  printf("Enter the no.:");
  scanf("%d",&n);
  while(n<=0){ printf("Not valid\nEnter the no.:"); scanf("%d",&n); }
  cnt=0;hi=0;
  printf("The series is\n");
  go(n);
  printf("steps=%d  largest=%d\n",cnt,hi);
  printf("Do you want to continue(y/n):");
  scanf("%s",ch);
 }while(ch[0]=='y');
 return 0;
}
