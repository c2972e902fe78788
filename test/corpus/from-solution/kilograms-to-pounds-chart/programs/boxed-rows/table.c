#include<stdio.h>
int main()
{
int i;
float p;
printf("+-------+---------+\n");
printf("| Kilos | Pounds  |\n");
printf("+-------+---------+\n");
for(i=1;i<=12;i++){
p=i*5*2.2046;
printf("| %-5d | %7.2f |\n",i*5,p);
}
printf("+-------+---------+\n");
return 0;
}
