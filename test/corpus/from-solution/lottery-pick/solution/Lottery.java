import java.util.*;
public class Lottery {
    public static void main(String[] args) {
        int lottery = 10 + new Random().nextInt(90);
        System.out.print("Enter your lottery pick (two digits): ");
        int pick = new Scanner(System.in).nextInt();
        int a = lottery / 10, b = lottery % 10, c = pick / 10, d = pick % 10;
        System.out.println("The lottery number is " + lottery);
        if (pick == lottery) System.out.println("Exact match: you win $10,000");
        else if (a == d && b == c) System.out.println("Match all digits: you win $3,000");
        else if (a == c || a == d || b == c || b == d) System.out.println("Match one digit: you win $1,000");
        else System.out.println("Sorry, no match");
    }
}
