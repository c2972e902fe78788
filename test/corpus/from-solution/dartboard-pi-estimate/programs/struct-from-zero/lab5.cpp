#include <iostream>
#include <cstdlib>
#include <ctime>
#include <cmath>
using namespace std;

struct Dart { double x; double y; double d; };

int main()
{
    Dart darts[200];
    int N, hits = 0;
    srand(time(0));
    cout<<"Number of trials: ";
    cin>>N;
    while(N > 200 || N < 1){
        cout<<"Number has to be 1-200!"<<endl;
        cout<<"Number of trials: ";
        cin>>N;
    }
    for(int i=0;i<N;i++){
        darts[i].x = rand()/(RAND_MAX/2.0) - 1;
        darts[i].y = rand()/(RAND_MAX/2.0) - 1;
        darts[i].d = sqrt(darts[i].x*darts[i].x + darts[i].y*darts[i].y);
    }
    cout.setf(ios::fixed);
    cout.precision(4);
    for(int i=0;i<N;i++){
        cout<<"["<<i<<"] ("<<darts[i].x<<","<<darts[i].y<<") distance "<<darts[i].d;
        if(darts[i].d<=1){
            cout<<" hit"<<endl;
            hits++;
        }
        else
            cout<<" miss"<<endl;
    }
    double pi = 4.0*hits/N;
    cout<<"Hits = "<<hits<<endl;
    cout<<"Pi = "<<pi<<endl;
    cout<<"Abs. error = "<<fabs(acos(-1.0)-pi)<<endl;
    return 0;
}
