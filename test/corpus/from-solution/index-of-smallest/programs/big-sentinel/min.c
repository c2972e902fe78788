#include <stdio.h>
int main()
{
    int arr[8],i,min=100000,pos;
    printf("Enter 8 numbers: ");
    for(i=0;i<8;i++)
        scanf("%d",&arr[i]);
    for(i=0;i<8;i++){
        if(arr[i]<min){
            min=arr[i];
            pos=i;}
    }
    printf("%d",pos);
    return 0;
}
