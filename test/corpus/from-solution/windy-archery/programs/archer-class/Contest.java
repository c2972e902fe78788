import java.util.Scanner;

class Archer {
    int score, hits;
    static int d100() { return (int) (Math.random() * 100) + 1; }
    void fire(int chance, int value) {
        if (d100() > 100 - chance) {
            score += value;
            hits++;
            System.out.println("Bullseye! +" + value);
        } else System.out.println("The arrow misses. +0");
    }
}

public class Contest {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Archer me = new Archer();
        System.out.println("Welcome to the archery tournement!");
        for (int left = 5; left > 0; left--) {
            boolean wind = Archer.d100() > 70;
            System.out.println("Arrows left: " + left);
            System.out.println(wind ? "A strong wind is blowing." : "There is no wind.");
            System.out.println("Type 1 for the near target or 2 for the far target");
            if (sc.nextInt() == 1) me.fire(wind ? 60 : 80, 3);
            else me.fire(wind ? 20 : 50, 7);
            System.out.println("Current score: " + me.score);
        }
        System.out.println("You hit " + me.hits + " times (" + me.hits * 20 + "% accuracy).");
        if (me.score > 19) System.out.println("Gold medal!");
        else if (me.score > 9) System.out.println("Silver medal!");
        else System.out.println("You didnt earn a medal.");
    }
}
