#include<stdio.h>
int main(void){
int n,r5,r6;
printf("Enter an integer: ");
scanf("%d",&n);
r5=n%5; r6=n%6;
printf("r5=%d r6=%d\n",r5,r6); //testing
printf("Is %d divisible by 5 and 6? %s\n",n,(!r5&&!r6)?"true":"false");
printf("Is %d divisible by 5 or 6? %s\n",n,(!r5||!r6)?"true":"false");
printf("Is %d divisible by 5 or 6, but not both? %s",n,(!r5!=!r6)?"true":"false");
return 0;}
