import java.util.Scanner;

class Die {
    private int face;
    void roll() { face = (int)(Math.random() * 6 + 1); }
    int getFace() { return face; }
}

public class DiceLab {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Die one = new Die(), two = new Die();
        int pairs = 0, lucky = 0;
        double all = 0;
        System.out.println("How many times should I roll? (max 20)");
        int times = scan.nextInt();
        while (times <= 0 || times > 20) {
            System.out.println("Sorry I cant roll " + times + " times.");
            System.out.println("How many times should I roll? (max 20)");
            times = scan.nextInt();
        }
        for (int i = 1; i <= times; i++) {
            one.roll();
            two.roll();
            int sum = one.getFace() + two.getFace();
            System.out.println("First die: " + one.getFace());
            System.out.println("Second die: " + two.getFace());
            System.out.println("Together: " + sum);
            if (one.getFace() == two.getFace()) { System.out.println("You rolled doubles!"); pairs++; }
            if (sum == 7) { System.out.println("Lucky seven!"); lucky++; }
            all += sum;
            System.out.println();
        }
        System.out.println("Doubles came up " + pairs + " times.");
        System.out.println("Seven came up " + lucky + " times.");
        System.out.println("On average you rolled " + String.format("%.1f", all / times));
    }
}
