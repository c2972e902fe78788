#include <iostream>
using namespace std;

bool isPrime(int);

int main()
{
    int limit;
    int numPrimes = 0;
    int sumPrimes = 0;
    cout << "This program finds prime numbers.\n";
    cout << "Please enter the highest number to check: ";
    cin >> limit;

    for (int n = 2; n <= limit; n++)
    {
        if (isPrime(n))
        {
            cout << n << " is prime" << endl;
            numPrimes++;
            sumPrimes += n;
        }
    }
    if (numPrimes == 0)
        cout << "There are no primes that small." << endl;
    else
    {
        cout << "\nAmount of primes: " << numPrimes << endl;
        cout << "Sum of all of them: " << sumPrimes << endl;
    }
    return 0;
}

bool isPrime(int n)
{
    for (int i = 2; i < n; i++)
        if (n % i == 0)
            return false;
    return true;
}
