#include<stdio.h>
#include<stdlib.h>
#include<string.h>
#include<ctype.h>
#include<time.h>
int main()
{
char el[8][12]={"Gold","Silver","Iron","Sodium","Potassium","Lead","Copper","Tin"};
char sy[8][3]={"AU","AG","FE","NA","K","PB","CU","SN"};
int done[8]={0},n,i,j,r,marks=0;
char a[20];
srand(time(NULL));
printf("\t\tQUIZ GAME\n");
do{
printf("Enter no. of questions:");
scanf("%d",&n);
if(n<1||n>8)
printf("Invalid choice!!!\n");
}while(n<1||n>8);
for(i=1;i<=n;i++)
{
    do r=rand()%8; while(done[r]);
    done[r]=1;
    printf("\nQ%d) Symbol of %s is?\nAns:",i,el[r]);
    scanf("%s",a);
    for(j=0;a[j]!='\0';j++) a[j]=toupper(a[j]);
    if(strcmp(a,sy[r])==0)
    {printf("Correct answer!!!\n");marks++;}
    else
    printf("Wrong answer!!! Correct answer is %s\n",sy[r]);
}
printf("\nTotal\tRight\tPercentage\n%d\t%d\t%.1f\n",n,marks,(float)marks/n*100);
return 0;
}
