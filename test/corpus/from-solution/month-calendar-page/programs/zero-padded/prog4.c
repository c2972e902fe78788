#include<stdio.h>
int main(){
int mm,yy,st,i;
int len[12]={31,28,31,30,31,30,31,31,30,31,30,31};
char nm[12][10]={"January","February","March","April","May","June","July","August","September","October","November","December"};
printf("ENTER MONTH\n");
scanf("%d",&mm);
printf("ENTER YEAR\n");
scanf("%d",&yy);
printf("ENTER STARTING DAY(0-6)\n");
scanf("%d",&st);
if(yy%400==0||(yy%4==0&&yy%100!=0))len[1]++;
printf("no of days=%d\n",len[mm-1]);
printf("%s-%d\n",nm[mm-1],yy);
printf("S  M  T  W  T  F  S\n");
for(i=1-st;i<=len[mm-1];i++){
if(i<1)printf("   ");
else printf("%02d ",i);
if((i+st)%7==0)printf("\n");
}
return 0;
}
