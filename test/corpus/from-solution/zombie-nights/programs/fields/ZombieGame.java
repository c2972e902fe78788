import java.util.Random;
import java.util.Scanner;
public class ZombieGame {
    static Random dice = new Random();
    static int hp = 10, planks = 2;
    static void search() {
        int n = dice.nextInt(3) + 1;
        planks = planks + n;
        System.out.println("You scavanged " + n + " planks.");
    }
    static void rest() {
        for (int i = 0; i < 3; i++) if (hp < 10) hp++;
        System.out.println("You lay down for a while.");
    }
    static void attack() {
        int z = dice.nextInt(6) + 1;
        System.out.println("Braaains...");
        System.out.println("You count " + z + " zombies outside.");
        int used = Math.min(z, planks);
        planks -= used;
        z -= used;
        if (z == 0) System.out.println("The wall holds!");
        else { hp -= z * 2; System.out.println("You get bitten for " + z * 2 + " HP!"); }
    }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int day = 1;
        while (day <= 5) {
            System.out.println("Day " + day + " of 5");
            System.out.println("HP = " + hp + ", Planks = " + planks);
            System.out.print("(1) Search (2) Rest (3) Give up: ");
            int c = sc.nextInt();
            if (c == 1) search();
            else if (c == 2) rest();
            else if (c == 3) { System.out.println("You lost all hope."); return; }
            else { System.out.println("Huh? Thats not on the menu."); continue; }
            attack();
            if (hp <= 0) { System.out.println("Night " + day + " was your last. You are dead."); return; }
            System.out.println("You live to see the morning.\n");
            day++;
        }
        System.out.println("Help arrives! You escape with " + hp + " HP.");
    }
}
