#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int a[20],n,max,i,j,temp,sum=0;
    float med;
    srand(time(0));
    printf("Enter number of elements : ");
    scanf("%d",&n);
    while(n<2||n>20)
    {
        printf("Invalid size\n");
        printf("Enter number of elements : ");
        scanf("%d",&n);
    }
    printf("Enter maximum marks : ");
    scanf("%d",&max);
    printf("\nArray before sorting\n");
    for(i=0;i<n;i++)
    {
        a[i]=rand()%max+1;
        printf("%d\t",a[i]);
        sum=sum+a[i];
    }
    for(i=0;i<n-1;i++)
        for(j=0;j<n-i-1;j++)
            if(a[j]>a[j+1])
            {
                temp=a[j];
                a[j]=a[j+1];
                a[j+1]=temp;
            }
    printf("\nArray after sorting\n");
    for(i=0;i<n;i++)
    printf("%d\t",a[i]);
    if(n%2==0)
    med=(a[n/2]+a[n/2-1])/2.0;
    else
    med=a[n/2];
    printf("\n\nLargest is %d\nSmallest is %d\n",a[n-1],a[0]);
    printf("Sum is %d\n",sum);
    printf("Mean is %f\nMedian is %f",(float)sum/n,med);
    return 0;
}
