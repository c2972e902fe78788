import java.util.*;

class Creature {
    private static Random dice = new Random();
    private String name, species;
    private int strength = dice.nextInt(41) + 60, hitPoints = dice.nextInt(16) + 15;

    public Creature(String name, String species) { this.name = name; this.species = species; }
    public String getName() { return name; }
    public boolean isDead() { return strength == 0; }
    public boolean isDemon() { return !species.equals("Elf") && !species.equals("Human"); }
    public void Damage(int damage) { strength = strength > damage ? strength - damage : 0; }
    public int getDamage() {
        int damage = dice.nextInt(hitPoints) + 1;
        if (isDemon() && dice.nextInt(100) + 1 <= 5) damage += 50;
        if (species.equals("Elf") && dice.nextInt(100) + 1 <= 10) damage += damage;
        if (species.equals("Balrog")) damage += dice.nextInt(hitPoints) + 1;
        return damage;
    }
    public String toString() { return name + " the " + species + " [STR " + strength + ", HP " + hitPoints + "]"; }
}

public class Duel {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Deque<Creature> queue = new ArrayDeque<>();
        while (true) {
            System.out.print("New player's name (or quit): ");
            String name = in.nextLine();
            if (name.equalsIgnoreCase("quit")) break;
            int before = queue.size();
            while (queue.size() == before) {
                System.out.print("Race - b: Balrog / c: Cyberdemon / e: Elf / h: Human: ");
                switch (in.nextLine()) {
                    case "b", "B" -> queue.add(new Creature(name, "Balrog"));
                    case "c", "C" -> queue.add(new Creature(name, "Cyberdemon"));
                    case "e", "E" -> queue.add(new Creature(name, "Elf"));
                    case "h", "H" -> queue.add(new Creature(name, "Human"));
                }
            }
            System.out.println("Added " + queue.getLast());
        }
        while (queue.size() > 1) {
            Creature me = queue.removeFirst();
            System.out.println("\nNow playing: " + me + "\nUp next: " + queue.getFirst().getName());
            System.out.print("a: attack / p: pass / i: instructions / q: quit: ");
            switch (in.nextLine()) {
                case "a", "A" -> {
                    Creature[] foes = queue.toArray(new Creature[0]);
                    int pick = 0;
                    while (pick < 1 || pick > foes.length) {
                        for (int i = 1; i <= foes.length; i++) System.out.println("  " + i + ". " + foes[i - 1]);
                        System.out.print("Opponent number: ");
                        String s = in.nextLine();
                        if (s.matches("\\d{1,6}")) pick = Integer.parseInt(s);
                    }
                    Creature foe = foes[pick - 1];
                    System.out.println(me + " VS " + foe);
                    foe.Damage(me.getDamage());
                    System.out.println("After the attack: " + foe);
                    if (foe.isDead()) { System.out.println(foe.getName() + " is knocked out of the game!"); queue.remove(foe); }
                    queue.addLast(me);
                }
                case "p", "P" -> { System.out.println(me.getName() + " passes to " + queue.getFirst().getName() + "."); queue.addLast(me); }
                case "q", "Q" -> System.out.println("Better luck next time, " + me.getName() + "!");
                default -> { System.out.println("Bring the others down to 0 STR to win."); queue.addFirst(me); }
            }
        }
        if (!queue.isEmpty()) System.out.println(queue.getFirst() + " is victorious!");
    }
}
