#include <stdio.h>

void swap(int *x, int *y){ int t=*x; *x=*y; *y=t; }

void display(int arr[], int n){
    printf("{ ");
    for(int i=0;i<n;i++) printf("%d ", arr[i]);
    printf("}\n");
}

int main(){
    int arr[8];
    int n, total=0;
again:
    printf("Array size: ");
    scanf("%d", &n);
    if(n>8 || n<2){
        printf("Not allowed, size is 2..8\n");
        goto again;
    }
    for(int i=0;i<n;i++){
        printf("> ");
        scanf("%d", arr+i);
    }
    printf("Input  ");
    display(arr,n);
    int last=n-1, pass=0, s;
    do{
        s=0;
        for(int i=0;i<last;i++){
            if(arr[i]>arr[i+1]){
                swap(&arr[i],&arr[i+1]);
                s++;
            }
        }
        total+=s;
        last--;
        printf("PASS %d ", ++pass);
        display(arr,n);
    }while(s>0 && last>0);
    printf("Result ");
    display(arr,n);
    printf("Swap count %d\n", total);
}
