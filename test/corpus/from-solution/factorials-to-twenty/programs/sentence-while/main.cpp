#include <iostream>
using namespace std;
int main()
{
    unsigned long long fact=1;
    int count=1;
    while(count<21)
    {
        fact=fact*count;
        cout<<"The factoral of "<<count<<" is "<<fact<<"."<<endl;
        count++;
    }
    //system("pause");
    return 0;
}
