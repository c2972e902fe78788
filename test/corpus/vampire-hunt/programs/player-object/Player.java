/**
 * Keeps track of the vampire's health. Model-written sample.
 */
public class Player {
    private int blood;

    /**
     * Player(int startingBlood)
     * Creates a player with the given blood points.
     */
    public Player(int startingBlood) {
        this.blood = startingBlood;
    }

    /**
     * int getBlood()
     * Returns the blood points that are left.
     */
    public int getBlood() {
        return blood;
    }

    /**
     * boolean isAlive()
     * Returns true while the player still has blood.
     */
    public boolean isAlive() {
        return blood > 0;
    }

    /**
     * void takeArrow(int damage)
     * Describes the arrow and subtracts its damage, stopping at zero.
     */
    public void takeArrow(int damage) {
        if (damage == 0) {
            System.out.println("A hunter shoots at you, but the arrow does not hit.");
        } else if (damage == 1) {
            System.out.println("A hunter shoots and grazes you. You lose 1 blood point.");
        } else {
            System.out.println("A hunter shoots and hits you. You lose 2 blood points.");
        }
        blood = Math.max(0, blood - damage);
    }
}
