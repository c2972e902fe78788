#include<stdio.h>
#include<string.h>
char nm[20][40];
double pr[20];
int qt[20],n=0;
int search(char*s){int i;for(i=0;i<n;i++)if(strcmp(nm[i],s)==0)return i;return -1;}
double display(){
int i;double t=0;
if(n==0){printf("CART EMPTY\n");return 0;}
printf("NAME\tPRICE\tQTY\tAMOUNT\n");
for(i=0;i<n;i++){printf("%s\t%f\t%d\t%f\n",nm[i],pr[i],qt[i],pr[i]*qt[i]);t+=pr[i]*qt[i];}
return t;}
int main(){
int ch,k,q;char s[40];double p,t;
while(1){
printf("\n1.ADD\n2.DELETE\n3.DISPLAY\n4.BILL\nEnter ur choice\n");
scanf("%d",&ch);
switch(ch){
case 1:printf("Enter name\n");scanf("%39s",s);
printf("Enter price\n");scanf("%lf",&p);
printf("Enter qty\n");scanf("%d",&q);
k=search(s);
if(k<0){k=n++;strcpy(nm[k],s);qt[k]=0;}
pr[k]=p;qt[k]+=q;
printf("Item added sucessfully\n");break;
case 2:printf("Enter name to delete\n");scanf("%39s",s);
k=search(s);
if(k<0){printf("Item not found\n");break;}
n--;
if(k!=n){strcpy(nm[k],nm[n]);pr[k]=pr[n];qt[k]=qt[n];}
printf("Item deleted sucessfully\n");break;
case 3:display();break;
case 4:t=display();
printf("TAX=%f\nSUB TOTAL=%f\nGRAND TOTAL=%f\n",t*0.08,t,t*1.08);
return 0;
default:printf("Wrong choice\n");
}}}
