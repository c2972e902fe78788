#include <iostream>
using namespace std;

int main(){
    int n, sum=0;
    cout<<"Enter number of rows : ";
    cin>>n;
    for(int i=1;i<=n;i++){
        int count=i;
        for(int j=1;j<=i;j++){
            cout<<count<<" ";
            count++;
            if(i==n)
                sum+=count;
        }
        cout<<endl;
    }
    cout<<"Sum of the last row = "<<sum<<endl;
    return 0;
}
