#include<stdio.h>
int a[10];
void menu(){
printf("\npress 1 for booking\npress 2 for cancelation\npress 3 for avaliable seats\npress 4 for sales\npress 5 for exit\n");
printf("enter ur choise : ");
}
int main(){
int ch,x,i,t=0;
float money=0;
for(;;){
menu();
scanf("%d",&ch);
if(ch==1){
 printf("enter seat no : ");scanf("%d",&x);
 if(x>=1&&x<=6){
  if(a[x]==0){a[x]=1;t++;money+=12.5;printf("seat booked sucessfully\n");}
  else printf("seat is allready booked\n");
 }else printf("wrong seat no\n");
}
else if(ch==2){
 printf("enter seat no : ");scanf("%d",&x);
 if(x>=1&&x<=6){
  if(a[x]==1){a[x]=0;t--;money-=12.5;printf("seat canceled sucessfully\n");}
  else printf("this seat is not booked yet\n");
 }else printf("wrong seat no\n");
}
else if(ch==3){
 if(t==6)printf("bus is full");
 else{printf("avaliable seats are\n");for(i=1;i<7;i++)if(a[i]==0)printf("%d\t",i);}
 printf("\n");
}
else if(ch==4)printf("no of booked seats is %d and total amount is %.2f\n",t,money);
else if(ch==5)return 0;
else printf("wrong choise\n");
}
}
