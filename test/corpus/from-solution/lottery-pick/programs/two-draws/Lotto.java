import java.util.*;
public class Lotto {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Random r = new Random();
        System.out.println("$$$ MEGA LOTTO $$$\nExact = $10,000\nFlipped = $3,000\nOne digit = $1,000");
        System.out.println("Whats your lucky number?");
        int n = kb.nextInt();
        int t = r.nextInt(9) + 1;
        int o = r.nextInt(10);
        System.out.println("The balls say... " + t + o);
        if (n == t*10+o) System.out.println("JACKPOT!!! $10,000");
        else if (n == o*10+t) System.out.println("Flipped! You get $3,000");
        else if (n/10 == t || n/10 == o || n%10 == t || n%10 == o) System.out.println("One digit, you get $1,000");
        else System.out.println("Nothing. Keep your day job");
    }
}
