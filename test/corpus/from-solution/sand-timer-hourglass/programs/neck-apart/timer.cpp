#include <iostream>
using namespace std;

void spaces(int x){
    for(int i=0;i<x;i++) cout<<" ";
}

int main()
{
    int n; char c;
    cout<<"Input size : ";
    cin>>n;
    cout<<"Input a charactor : ";
    cin>>c;

    for(int i=n;i>1;i--){
        spaces(n-i);
        for(int j=1;j<=i;j++) cout<<c<<" ";
        cout<<endl;
    }
    //middle
    spaces(n-1);
    cout<<c<<endl;

    for(int i=2;i<=n;i++){
        spaces(n-i);
        for(int j=1;j<=i;j++) cout<<c<<" ";
        cout<<endl;
    }
    cout<<"\n\nProgram finished.";
    return 0;
}
