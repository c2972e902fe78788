#include<stdio.h>
int main()
{
    int max,num=3,div,count=1,sum=2;
    printf("upto which number? ");
    scanf("%d",&max);
    if(max<2){
        printf("there is no prime number");
        return 0;
    }
    printf("2\t");   /* only even one */
    while(num<=max){
        div=3;
        while(num%div!=0)
            div=div+2;
        if(div==num){
            printf("%d\t",num);
            count++;
            sum=sum+num;
        }
        num=num+2;
    }
    printf("\ncount=%d sum=%d",count,sum);
    return 0;
}
