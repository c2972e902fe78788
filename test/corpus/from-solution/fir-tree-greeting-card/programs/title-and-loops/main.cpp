#include <iostream>
using namespace std;

int main()
{
    int rows=5;
    cout<<"My Chrismas Card"<<endl;
    for(int i=1;i<=rows;i++)
    {
        for(int s=i;s<=rows;s++) cout<<" ";
        for(int j=1;j<=2*i-1;j++)
        cout<<"*";
        cout<<endl;
    }
    for(int i=0;i<2;i++)
    cout<<"    |||"<<endl;
    cout<<endl<<"Happy Holidays!"<<endl;
    return 0;
}
