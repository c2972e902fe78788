import java.util.Scanner;
public class SlotMachine {
    static String spin() {
        int n = (int) (Math.random() * 4);
        if (n == 0) return "Cherry";
        if (n == 1) return "Lemon";
        if (n == 2) return "Bell";
        return "Star";
    }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int credits = 10;
        boolean playing = true;
        System.out.println("You have 10 credits to start");
        while (playing) {
            credits = credits - 3;
            String a = spin(), b = spin(), c = spin();
            System.out.println("You spun: " + a + " - " + b + " - " + c);
            System.out.println("0. Keep them\n1. Respin left\n2. Respin middle\n3. Respin right\nEnter you're choice:");
            int ch = sc.nextInt();
            if (ch == 1) a = spin();
            if (ch == 2) b = spin();
            if (ch == 3) c = spin();
            if (ch != 0) System.out.println("Now you have: " + a + " - " + b + " - " + c);
            int prize = 0;
            if (a.equals(b) && b.equals(c)) prize = 9;
            else if (a.equals(b) || a.equals(c) || b.equals(c)) prize = 2;
            if (prize == 9) System.out.println("All three match! You recieve 9 credits");
            if (prize == 2) System.out.println("You got a pair! You recieve 2 credits");
            if (prize == 0) System.out.println("Sorry no matches");
            credits += prize;
            System.out.println("You now have " + credits + " credits");
            if (credits < 3) { System.out.println("Your out of money"); playing = false; }
            else { System.out.println("Do you want to play agian? (y/n)"); playing = sc.next().equalsIgnoreCase("y"); }
        }
        System.out.println("You finished with " + credits + " credits");
    }
}
