import java.util.Scanner;

public class Homework4 {
    static boolean checkPrime(int x) {
        boolean result = true;
        for (int i = 2; i <= Math.sqrt(x); i++) {
            if (x % i == 0) { result = false; }
        }
        return result;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.println("Welcome to the prime finder");
        System.out.print("Whats the limit? ");
        int lim = s.nextInt();
        int c = 0; long sum = 0;
        if (lim >= 2) {
            for (int i = 2; i <= lim; i++) {
                if (checkPrime(i) == true) {
                    System.out.print(i + ", ");
                    c++;
                    sum = sum + i;
                }
            }
            System.out.println();
            System.out.println("I found " + c + " prime(s) and they add up to " + sum);
        } else {
            System.out.println("Sorry, no primes for you.");
        }
        System.out.println("Bye");
    }
}
